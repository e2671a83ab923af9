# docs/kubernetes.md explains these. {n} stands for a member's number, from 0.

image: "" # required: built from deploy/Dockerfile, with its tag
imagePullSecrets: []
members: 2

# Required: a postgresql:// URL, or the name of a Secret that holds one.
database:
  url: ""
  existingSecret: ""
  key: url

# What players need to join, if anything: the text, or the name of a Secret that holds it.
password:
  text: ""
  existingSecret: ""
  key: password

# The keys of server.ini, such as name, motd, region, owner and max-players.
settings: {}

# For the desktop game. Member n has a Service of its own, on the port firstPort + n.
udp:
  type: LoadBalancer # or NodePort
  host: "" # such as udp-{n}.example.org; with NodePort, empty means the address of the member's node
  firstPort: 27450
  annotations: {} # {n} works in their values

# For the site and browser play.
site:
  host: "" # required: the front page, from any member that is ready
  trustedProxy: "" # required: the addresses or networks that the ingress controller connects from
  # One of these two is required.
  memberHost: "" # such as play-{n}.example.org
  stripPath: {} # or put members at HOST/n/, with the annotations that make your controller take /n off
  https: true
  tlsSecret: "" # empty leaves the certificate to the controller
  className: ""
  annotations: {}

# How long a stopping member may take to drain. Its games get 300 s at most.
drainSeconds: 900
maxUnavailable: 1

# Each member's identity, and the runs that wait for the database.
storage:
  size: 1Gi
  className: ""

# No CPU limit, as throttling would stall the tick.
resources:
  requests: {cpu: 250m, memory: 128Mi}
  limits: {memory: 1Gi}

# Added to the pod as they are: for levels, say, or the database's certificate.
env: []
volumes: []
volumeMounts: []
podAnnotations: {}
nodeSelector: {}
tolerations: []
