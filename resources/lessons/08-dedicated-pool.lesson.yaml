format: kubewhatif-lesson
version: 1
title:
  en: A ticket to the GPU node
  zh: 通往 GPU 节点的门票
topic:
  en: Taints and dedicated pools
  zh: 污点与专用节点池
intro:
  en: >-
    `gpu-1` has the label `pool: gpu` and the taint `dedicated=gpu:NoSchedule`, which keeps `web` off it. `trainer`
    tolerates that taint.

    All three nodes have room for every `trainer` pod.
  zh: |-
    `gpu-1` 带有标签 `pool: gpu` 和污点 `dedicated=gpu:NoSchedule`，`web` 因此不会被调度上去。`trainer` 容忍这个污点。
    三个节点中的任何一个都放得下全部 `trainer` Pod。

prediction:
  question:
    en: Three `trainer` pods are started. Where do they go?
    zh: 启动三个 `trainer` Pod，它们会去哪里？
  steps: |
    scale deployment trainer --replicas=3
  choices:
    - text:
        en: All to gpu-1
        zh: 全部去 gpu-1
      when: {ready: deployment/trainer, at: pool=gpu, is: 3}
    - text:
        en: Some to gpu-1, and some elsewhere
        zh: 一部分去 gpu-1，一部分去别处
      when: {ready: deployment/trainer, at: pool=gpu, atLeast: 1, atMost: 2}
    - text:
        en: None to gpu-1
        zh: 都不去 gpu-1
      when: {ready: deployment/trainer, at: pool=gpu, is: 0}
  explanation:
    en: >-
      A toleration permits a node. It does not attract the pod to it, so the scheduler spreads `trainer` as it would
      anything else.

      A dedicated pool needs both halves: a taint to keep others out, and a selector, an affinity or a GPU request to
      keep its own pods in.
    zh: |-
      容忍只是允许 Pod 去某个节点，并不会把它吸引过去，所以调度器照常把 `trainer` 分散开。
      专用节点池需要两头都管：用污点挡住别的 Pod，再用选择算符、亲和性或 GPU 请求留住自己的 Pod。

goal:
  text:
    en: Put every `trainer` pod on the GPU node, and keep `web` off it as `web` grows.
    zh: 让所有 `trainer` Pod 都运行在 GPU 节点上，同时 `web` 扩容后也不能上去。
  after: |
    scale deployment trainer --replicas=3
    scale deployment web --replicas=4
  conditions:
    - text:
        en: "3 trainer pods run in the GPU pool"
        zh: "3 个 trainer Pod 运行在 GPU 节点池中"
      ready: deployment/trainer
      at: pool=gpu
      atLeast: 3
    - text:
        en: No web pod runs there
        zh: 那里没有 web Pod
      ready: deployment/web
      at: pool=gpu
      is: 0
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all

hints:
  - en: A selector matches labels. It cannot see a taint.
    zh: 选择算符匹配的是标签，看不到污点。
  - en: "Give `trainer` the node selector `pool: gpu`, and keep its toleration."
    zh: "给 `trainer` 加上节点选择算符 `pool: gpu`，并保留它的容忍。"

solutions:
  - text:
      en: Select the pool by its label.
      zh: 通过标签选中这个节点池。
    steps: |
      patch deployment trainer -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"gpu"}}}}}'
  - text:
      en: Or ask for a GPU, which only that node has.
      zh: 也可以请求 GPU，只有那个节点才有。
    steps: |
      patch deployment trainer -p '{"spec":{"template":{"spec":{"containers":[{"name":"trainer","resources":{"limits":{"nvidia.com/gpu":"1"}}}]}}}}'

cheats:
  - steps: |
      cordon -l pool=general
  - steps: |
      label node node-a node-b pool=gpu --overwrite
  - steps: |
      taint node gpu-1 dedicated-
      patch deployment trainer -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"gpu"}}}}}'
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, pool: general}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, pool: general}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: gpu-1
  labels: {kubernetes.io/hostname: gpu-1, pool: gpu}
spec:
  taints: [{key: dedicated, value: gpu, effect: NoSchedule}]
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110", nvidia.com/gpu: "4"}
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
        - {name: web, image: "web:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: trainer}
spec:
  replicas: 0
  selector: {matchLabels: {app: trainer}}
  template:
    metadata: {labels: {app: trainer}}
    spec:
      tolerations: [{key: dedicated, value: gpu, effect: NoSchedule}]
      containers:
        - {name: trainer, image: "trainer:1", resources: {requests: {cpu: 2, memory: 4Gi}}}
