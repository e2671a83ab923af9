# The other choice wherever there is one, and every optional value.
image: registry.example.org/undercrust:0.2.0
imagePullSecrets: [{name: registry}]
members: 3
database: {url: "postgresql://undercrust:hush-hush@db.example.org/undercrust"}
password: {text: hush-hush}
settings:
  name: "Gaston's #1; fresh"
  motd: 'Say "bonjour" # twice'
  level-storage: 1048576
  open-site: true
  levels: /levels
udp: {type: NodePort, firstPort: 30450, annotations: {example.org/member: "{n}"}}
site:
  host: play.example.org
  trustedProxy: 10.42.0.0/16, fd00::/8
  stripPath: {example.org/strip: "^/[0-9]+"}
  tlsSecret: certificate
  className: public
  annotations: {example.org/issuer: public}
drainSeconds: 60
storage: {size: 2Gi, className: fast}
env: [{name: PGSSLMODE, value: require}]
volumes: [{name: levels, configMap: {name: levels}}]
volumeMounts: [{name: levels, mountPath: /levels}]
podAnnotations: {prometheus.io/scrape: "true"}
nodeSelector: {kubernetes.io/os: linux}
tolerations: [{key: games, operator: Exists}]
