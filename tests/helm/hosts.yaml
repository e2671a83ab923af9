# The least that the chart takes: load balancers, and a host name for each member.
image: registry.example.org/undercrust:0.2.0
database: {existingSecret: database}
udp: {host: "udp-{n}.example.org"}
site: {host: play.example.org, memberHost: "play-{n}.example.org", trustedProxy: 10.42.0.0/16}
