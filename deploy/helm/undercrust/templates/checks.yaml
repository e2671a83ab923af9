{{- /* What the schema cannot put in plain words, or would repeat a secret to say. All faults are listed at once. */}}
{{- $faults := list }}
{{- with .Values }}
{{- $rules := dict
  "image is required: build deploy/Dockerfile, push it, and give its name and tag"
    .image
  "give one of database.url and database.existingSecret"
    (ne (empty .database.url) (empty .database.existingSecret))
  "database.url must begin with postgresql://"
    (regexMatch "^(postgres(ql)?://|$)" .database.url)
  "give password.text or password.existingSecret, not both"
    (not (and .password.text .password.existingSecret))
  "udp.host is required with a LoadBalancer: the name at which players reach each, such as udp-{n}.example.org"
    (or .udp.host (eq .udp.type "NodePort"))
  "site.host is required: the front page's host name"
    .site.host
  "site.trustedProxy is required: without the ingress controller's addresses, all browsers count as one player for bans and limits"
    .site.trustedProxy
  "give one of site.memberHost and site.stripPath, so that each member has a URL of its own"
    (ne (empty .site.memberHost) (empty .site.stripPath))
  "site.memberHost must hold {n}, as in play-{n}.example.org"
    (or (not .site.memberHost) (contains "{n}" .site.memberHost))
  "the release's name must begin with a letter, and have at most 52 letters, digits and dashes"
    (regexMatch "^[a-z][a-z0-9-]{0,51}$" $.Release.Name)
}}
{{- range $fault, $holds := $rules }}
{{- if not $holds }}{{ $faults = append $faults $fault }}{{ end }}
{{- end }}
{{- $elsewhere := dict
  "password" "password.text" "database" "database.url" "data" "storage" "bind" "udp" "port" "udp.firstPort" "web" "site"
  "public-address" "udp.host" "public-site" "site.memberHost" "trusted-proxy" "site.trustedProxy"
}}
{{- range $key, $instead := $elsewhere }}
{{- if hasKey $.Values.settings $key }}
{{- $faults = append $faults (printf "settings.%s is the chart's to set: use %s" $key $instead) }}
{{- end }}
{{- end }}
{{- end }}
{{- if $faults }}{{ fail (print "\n- " (join "\n- " $faults)) }}{{ end }}
