format: kubewhatif-lesson
version: 1
title:
  en: The evening rush
  zh: 晚高峰
topic:
  en: Autoscaling pods and nodes
  zh: Pod 与节点的自动扩缩
intro:
  en: >-
    `web` requests 500m of CPU a pod. Its HorizontalPodAutoscaler (HPA) aims at 80% of that, with 2 to 20 replicas.

    The node group `general` has two nodes of 2 CPUs each.
  zh: |-
    `web` 的每个 Pod 请求 500m CPU。它的 Pod 水平自动扩缩器（HPA）以请求的 80% 为目标，副本数在 2 到 20 之间。
    节点组 `general` 有两个节点，各 2 个 CPU。

prediction:
  question:
    en: The total load on `web` rises to 4.8 CPUs. How does it end?
    zh: "`web` 的总负载升到 4.8 个 CPU，结果如何？"
  steps: |
    metric deployment/web cpu=4800m
  choices:
    - text:
        en: "12 pods run"
        zh: "12 个 Pod 在运行"
      when: {ready: deployment/web, is: 12}
    - text:
        en: "8 run, and more are Pending"
        zh: "8 个在运行，还有一些处于 Pending"
      when:
        - {ready: deployment/web, is: 8}
        - {pending: deployment/web, atLeast: 1}
    - text:
        en: The HPA stops at the 8 that fit
        zh: HPA 扩到放得下的 8 个就停下
      when:
        - {ready: deployment/web, is: 8}
        - {pending: deployment/web, is: 0}
  explanation:
    en: >-
      At 400m a pod, the load calls for 12 replicas, and the HPA asks for them. It knows nothing of nodes.

      Adding nodes is the work of a node autoscaler, and Pending pods are the signal that it acts on.
    zh: |-
      按每个 Pod 400m 计算，这个负载需要 12 个副本，HPA 就会要 12 个。它对节点一无所知。
      增加节点是节点自动扩缩器的工作，而处于 Pending 的 Pod 正是它行动的信号。

goal:
  text:
    en: Have the cluster grow by itself to meet the rush, to 4 nodes at most.
    zh: 让集群自动扩容来应对高峰，节点最多 4 个。
  after: |
    metric deployment/web cpu=4800m
  conditions:
    - text:
        en: web has at least 12 Ready pods
        zh: web 至少有 12 个就绪 Pod
      ready: deployment/web
      atLeast: 12
    - text:
        en: No pod is Pending
        zh: 没有 Pod 处于 Pending
      pending: all
      is: 0
    - text:
        en: There are at most 4 nodes
        zh: 节点不超过 4 个
      nodes: all
      atMost: 4
  allow: [configure cluster-autoscaler, configure karpenter]

hints:
  - en: Nobody is awake to add nodes by hand. Look at the Add-ons tab, under the map.
    zh: 没有人守着手动加节点。看看集群图下方的“附加组件”标签页。
  - en: Switch on Cluster Autoscaler.
    zh: 启用 Cluster Autoscaler。

solutions:
  - text:
      en: Cluster Autoscaler grows the node group for the Pending pods.
      zh: Cluster Autoscaler 会为 Pending 的 Pod 扩大节点组。
    steps: |
      configure cluster-autoscaler enabled=true max.general=4
  - text:
      en: Or Karpenter, which picks a machine to fit them.
      zh: 也可以用 Karpenter，它会挑选一台正好放得下它们的机器。
    steps: |
      configure karpenter enabled=true all-nodes=true

cheats:
  - steps: |
      add node --like node-a
  - steps: |
      set resources deployment web --requests=cpu=100m
  - steps: |
      delete hpa web
  - steps: |
      configure cluster-autoscaler enabled=true max.general=2
  - steps: |
      metric deployment/web cpu=4800m
      metric deployment/web cpu=1
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels:
    kubernetes.io/hostname: node-a
    topology.kubernetes.io/zone: zone-a
    eks.amazonaws.com/nodegroup: general
status:
  allocatable: {cpu: "2", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels:
    kubernetes.io/hostname: node-b
    topology.kubernetes.io/zone: zone-a
    eks.amazonaws.com/nodegroup: general
status:
  allocatable: {cpu: "2", memory: 8Gi, pods: "110"}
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
        - {name: web, image: "web:1", resources: {requests: {cpu: 500m, memory: 512Mi}}}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}
