apiVersion: v2
name: undercrust
description: Undercrust game servers that share one PostgreSQL database
version: 0.2.0
kubeVersion: ">=1.27.0-0"
