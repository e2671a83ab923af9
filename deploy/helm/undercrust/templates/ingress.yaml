{{- /* One site: its host, its path without the last slash, and its Service. The metrics need no password, so they stay inside. */}}
{{- define "undercrust.rule" -}}
- host: {{ quote .host }}
  http:
    paths:
      - path: {{ .path }}/metrics
        pathType: Exact
        backend: {service: {name: {{ .release }}, port: {name: closed}}}
      - path: {{ .path }}/
        pathType: Prefix
        backend: {service: {name: {{ .service }}, port: {name: web}}}
{{- end }}

{{- $site := .Values.site }}
{{- $release := .Release.Name }}
{{- $front := list (dict "host" $site.host "path" "" "service" $release "release" $release) }}
{{- $members := list }}
{{- range $n := until (int .Values.members) }}
{{- $host := $site.memberHost | default $site.host | replace "{n}" (toString $n) }}
{{- $path := ternary (print "/" $n) "" (empty $site.memberHost) }}
{{- $members = append $members (dict "host" $host "path" $path "service" (printf "%s-%d-web" $release $n) "release" $release) }}
{{- end }}

{{- /* Annotations cover a whole Ingress, so the paths that need stripping get their own. */}}
{{- $ingresses := list (dict "name" $release "annotations" $site.annotations "rules" (ternary $front (concat $front $members) (empty $site.memberHost))) }}
{{- if $site.stripPath }}
{{- $ingresses = append $ingresses (dict "name" (print $release "-members") "annotations" $site.stripPath "rules" $members) }}
{{- end }}

{{- range $ingresses }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ .name }}
  labels: {{- include "undercrust.labels" $ | nindent 4 }}
  annotations: {{ toJson .annotations }}
spec:
  {{- with $site.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- if $site.https }}
  {{- $hosts := list }}
  {{- range .rules }}{{ $hosts = append $hosts .host }}{{ end }}
  tls:
    - hosts: {{ uniq $hosts | toJson }}
      {{- with $site.tlsSecret }}
      secretName: {{ quote . }}
      {{- end }}
  {{- end }}
  rules:
    {{- range .rules }}{{ include "undercrust.rule" . | nindent 4 }}{{ end }}
{{- end }}
