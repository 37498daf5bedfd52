apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, sandbox: 'true', topology.kubernetes.io/zone: zone-a}
spec:
  taints:
  - {key: sandbox, effect: NoSchedule}
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: zone-b}
status:
  capacity: {cpu: '4', memory: 16Gi, pods: '110'}
  allocatable: {cpu: '4', memory: 16Gi, pods: '110'}
  conditions:
  - {type: Ready, status: 'True'}
---
apiVersion: node.k8s.io/v1
kind: RuntimeClass
metadata: {name: sandboxed}
handler: sandboxed
overhead:
  podFixed: {cpu: 500m}
scheduling:
  nodeSelector: {sandbox: 'true'}
  tolerations:
  - {key: sandbox, operator: Exists}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: untrusted}
spec:
  replicas: 1
  selector:
    matchLabels: {app: untrusted}
  template:
    metadata:
      labels: {app: untrusted}
    spec:
      containers:
      - name: app
        image: untrusted:1
        resources:
          requests: {cpu: '1', memory: 256Mi}
      runtimeClassName: sandboxed
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: typo}
spec:
  replicas: 0
  selector:
    matchLabels: {app: typo}
  template:
    metadata:
      labels: {app: typo}
    spec:
      containers:
      - name: app
        image: typo:1
        resources:
          requests: {cpu: 250m, memory: 256Mi}
      runtimeClassName: sandbox
