{{- $secrets := print .Release.Name "-secrets" -}}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ .Release.Name }}
  labels: {{- include "undercrust.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.members }}
  serviceName: {{ .Release.Name }}
  # Any member may start first. Upgrades still take one at a time.
  podManagementPolicy: Parallel
  minReadySeconds: 10
  selector:
    matchLabels: {{- include "undercrust.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "undercrust.labels" . | nindent 8 }}
      annotations:
        checksum/settings: {{ include "undercrust.ini" . | sha256sum | quote }}
        {{- with .Values.podAnnotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # The minute after the drain is for saving.
      terminationGracePeriodSeconds: {{ add .Values.drainSeconds 60 }}
      securityContext:
        runAsNonRoot: true
        # The image gives its user by name, which Kubernetes cannot tell from root.
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      imagePullSecrets: {{ toJson .Values.imagePullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "undercrust.selector" . | nindent 14 }}
      containers:
        - name: server
          image: {{ quote .Values.image }}
          command:
            - sh
            - -c
            - |
              n=${POD_NAME##*-}
              exec undercrust-server --config /etc/undercrust/server.ini \
                --public-address "{{ .Values.udp.host | default "${NODE_ADDRESS}" | replace "{n}" "${n}" }}:$(({{ .Values.udp.firstPort }} + n))" \
                --public-site "{{ include "undercrust.memberSite" . | replace "{n}" "${n}" }}"
          env:
            - name: POD_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: NODE_ADDRESS
              valueFrom: {fieldRef: {fieldPath: status.hostIP}}
            - name: UNDERCRUST_DATABASE
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.database.existingSecret | default $secrets | quote }}
                  key: {{ empty .Values.database.existingSecret | ternary "url" .Values.database.key | quote }}
            {{- if or .Values.password.text .Values.password.existingSecret }}
            - name: UNDERCRUST_PASSWORD
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.password.existingSecret | default $secrets | quote }}
                  key: {{ empty .Values.password.existingSecret | ternary "password" .Values.password.key | quote }}
            {{- end }}
            {{- with .Values.env }}{{ toYaml . | nindent 12 }}{{ end }}
          ports:
            - {name: game, containerPort: 27450, protocol: UDP}
            - {name: web, containerPort: 27450, protocol: TCP}
          # None asks /healthz: it fails while the database is away, when play must go on.
          startupProbe:
            httpGet: {path: /livez, port: web}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 300 # time for a migration
          livenessProbe:
            httpGet: {path: /livez, port: web}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: web}
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 2
          lifecycle:
            preStop:
              exec:
                command: [timeout, {{ quote .Values.drainSeconds }}, undercrust-server, --config, /etc/undercrust/server.ini, admin, drain]
          terminationMessagePolicy: FallbackToLogsOnError
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: data, mountPath: /var/lib/undercrust}
            - {name: settings, mountPath: /etc/undercrust, readOnly: true}
            - {name: tmp, mountPath: /tmp}
            {{- with .Values.volumeMounts }}{{ toYaml . | nindent 12 }}{{ end }}
      volumes:
        - name: settings
          configMap: {name: {{ .Release.Name }}-settings}
        - name: tmp
          emptyDir: {}
        {{- with .Values.volumes }}{{ toYaml . | nindent 8 }}{{ end }}
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.storage.className }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests:
            storage: {{ quote .Values.storage.size }}
