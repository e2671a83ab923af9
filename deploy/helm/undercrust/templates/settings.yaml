apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-settings
  labels: {{- include "undercrust.labels" . | nindent 4 }}
data:
  server.ini: | {{- include "undercrust.ini" . | nindent 4 }}
