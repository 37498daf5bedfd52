# Four nodes that the default scheduler has loaded thinly, and a policy that empties those under 30%.
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels:
    kubernetes.io/hostname: node-a
    topology.kubernetes.io/zone: zone-a
    eks.amazonaws.com/nodegroup: general
    node.kubernetes.io/instance-type: m5.xlarge
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "58"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels:
    kubernetes.io/hostname: node-b
    topology.kubernetes.io/zone: zone-a
    eks.amazonaws.com/nodegroup: general
    node.kubernetes.io/instance-type: m5.xlarge
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "58"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels:
    kubernetes.io/hostname: node-c
    topology.kubernetes.io/zone: zone-a
    eks.amazonaws.com/nodegroup: general
    node.kubernetes.io/instance-type: m5.xlarge
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "58"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-d
  labels:
    kubernetes.io/hostname: node-d
    topology.kubernetes.io/zone: zone-a
    eks.amazonaws.com/nodegroup: general
    node.kubernetes.io/instance-type: m5.xlarge
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "58"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 2
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers:
        - {name: api, image: "api:1", resources: {requests: {cpu: 2, memory: 8Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 500m, memory: 1Gi}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: descheduler, namespace: kube-system}
data:
  policy.yaml: |
    apiVersion: descheduler/v1alpha2
    kind: DeschedulerPolicy
    profiles:
      - name: pack
        pluginConfig:
          - name: DefaultEvictor
            args: {nodeFit: true}
          - name: HighNodeUtilization
            args:
              thresholds: {cpu: 30, memory: 30}
        plugins:
          balance:
            enabled: [HighNodeUtilization]
