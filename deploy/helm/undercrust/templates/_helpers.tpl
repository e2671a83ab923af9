{{- define "undercrust.selector" -}}
app.kubernetes.io/name: undercrust
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "undercrust.labels" -}}
{{ include "undercrust.selector" . }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{/* A member's URL, with {n} for its number. */}}
{{- define "undercrust.memberSite" -}}
{{- $site := .Values.site -}}
{{ ternary "https" "http" $site.https }}://{{ $site.memberHost | default (print $site.host "/{n}") }}/
{{- end }}

{{/* The server has no escapes, so a text with straight quotes in it gets another kind around it. */}}
{{- define "undercrust.ini" -}}
data = /var/lib/undercrust/member
web = 0.0.0.0:27450
trusted-proxy = {{ .Values.site.trustedProxy }}
{{- range $key, $value := .Values.settings }}
{{- if not (kindIs "string" $value) }}
{{ $key }} = {{ toJson $value }}
{{- else if not (contains "\"" $value) }}
{{ $key }} = "{{ $value }}"
{{- else if not (contains "›" $value) }}
{{ $key }} = ‹{{ $value }}›
{{- else }}
{{- fail (printf "settings.%s cannot hold both \" and ›" $key) }}
{{- end }}
{{- end }}
{{- end }}
