{{- if or .Values.database.url .Values.password.text }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-secrets
  labels: {{- include "undercrust.labels" . | nindent 4 }}
data:
  {{- with .Values.database.url }}
  url: {{ b64enc . | quote }}
  {{- end }}
  {{- with .Values.password.text }}
  password: {{ b64enc . | quote }}
  {{- end }}
{{- end }}
