# The least that Ballast needs to size the Flink jobs of one namespace.
# Change the namespace, and keep only the kinds that you use. For advice alone, keep only "list".
# Session jobs also need "list" on flinkdeployments, whose settings they inherit.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ballast
  namespace: streams
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: ballast-flink
  namespace: streams
rules:
  - apiGroups: [flink.apache.org]
    resources: [flinkdeployments, flinksessionjobs]
    verbs: [list, patch]
  - apiGroups: [flink.apache.org]
    resources: [flinkdeployments/scale]
    verbs: [update]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments/scale]
    verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: ballast-flink
  namespace: streams
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: ballast-flink
subjects:
  - kind: ServiceAccount
    name: ballast
    namespace: streams
