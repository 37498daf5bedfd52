# A NodePool with two nodes, a shop on them, and a DaemonSet that takes its share of every new node.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
      requirements:
        - {key: kubernetes.io/arch, operator: In, values: [amd64]}
        - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
        - {key: karpenter.k8s.aws/instance-category, operator: In, values: [c, m, r]}
  limits: {cpu: "64"}
  disruption: {consolidationPolicy: WhenEmptyOrUnderutilized, consolidateAfter: 1m}
---
apiVersion: v1
kind: Node
metadata:
  name: default-a
  labels:
    kubernetes.io/hostname: default-a
    kubernetes.io/arch: amd64
    kubernetes.io/os: linux
    node.kubernetes.io/instance-type: m5.xlarge
    topology.kubernetes.io/zone: us-east-1a
    karpenter.sh/nodepool: default
    karpenter.sh/capacity-type: on-demand
status:
  capacity: {cpu: "4", memory: 15155Mi, ephemeral-storage: 20Gi, pods: "58"}
  allocatable: {cpu: 3920m, memory: 14162Mi, ephemeral-storage: 17Gi, pods: "58"}
---
apiVersion: v1
kind: Node
metadata:
  name: default-b
  labels:
    kubernetes.io/hostname: default-b
    kubernetes.io/arch: amd64
    kubernetes.io/os: linux
    node.kubernetes.io/instance-type: m5.xlarge
    topology.kubernetes.io/zone: us-east-1b
    karpenter.sh/nodepool: default
    karpenter.sh/capacity-type: on-demand
status:
  capacity: {cpu: "4", memory: 15155Mi, ephemeral-storage: 20Gi, pods: "58"}
  allocatable: {cpu: 3920m, memory: 14162Mi, ephemeral-storage: 17Gi, pods: "58"}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: log-agent, namespace: kube-system}
spec:
  selector: {matchLabels: {app: log-agent}}
  template:
    metadata: {labels: {app: log-agent}}
    spec:
      priorityClassName: system-node-critical
      tolerations: [{operator: Exists}]
      containers:
        - {name: log-agent, image: "log-agent:1", resources: {requests: {cpu: 100m, memory: 128Mi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 6
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 500m, memory: 1Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api, namespace: shop}
spec:
  replicas: 3
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers:
        - {name: api, image: "api:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: api, namespace: shop}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {app: api}}
