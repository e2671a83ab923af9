# The front page, from any member that is ready.
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
  labels: {{- include "undercrust.labels" . | nindent 4 }}
spec:
  selector: {{- include "undercrust.selector" . | nindent 4 }}
  ports:
    - {name: web, port: 80, targetPort: web}
    # An Ingress cannot refuse a path, but it can send one to where nothing listens.
    - {name: closed, port: 9}
{{- range $n := until (int .Values.members) }}
{{- $pod := printf "%s-%d" $.Release.Name $n }}
{{- $port := add $.Values.udp.firstPort $n }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $pod }}-udp
  labels: {{- include "undercrust.labels" $ | nindent 4 }}
  annotations: {{ toJson $.Values.udp.annotations | replace "{n}" (toString $n) }}
spec:
  type: {{ $.Values.udp.type }}
  # Bans and limits go by the player's own address.
  externalTrafficPolicy: Local
  # A draining member is not ready, and still has games in play.
  publishNotReadyAddresses: true
  selector: {{- include "undercrust.selector" $ | nindent 4 }}
    statefulset.kubernetes.io/pod-name: {{ $pod }}
  ports:
    - name: game
      protocol: UDP
      port: {{ $port }}
      targetPort: game
      {{- if eq $.Values.udp.type "NodePort" }}
      nodePort: {{ $port }}
      {{- end }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $pod }}-web
  labels: {{- include "undercrust.labels" $ | nindent 4 }}
  annotations:
    # Traefik drops a pod that is not ready, whatever its Service says, unless it goes by the Service's own address.
    traefik.ingress.kubernetes.io/service.nativelb: "true"
spec:
  publishNotReadyAddresses: true
  selector: {{- include "undercrust.selector" $ | nindent 4 }}
    statefulset.kubernetes.io/pod-name: {{ $pod }}
  ports:
    - {name: web, port: 80, targetPort: web}
{{- end }}
