format: kubewhatif-lesson
version: 1
title:
  en: A limit and no request
  zh: 只有限制，没有请求
topic:
  en: Requests and limits
  zh: 请求与限制
intro:
  en: >-
    A request is what the scheduler sets aside for a container. A limit is the most that it may use.

    The two nodes have 2 CPUs each. `api` sets a CPU limit of 1500m and no request. Each of its pods really uses about
    300m.
  zh: |-
    请求（request）是调度器为容器预留的量，限制（limit）是容器最多能用的量。
    两个节点各有 2 个 CPU。`api` 设置了 1500m 的 CPU 限制，没有设置请求。它的每个 Pod 实际只用大约 300m。

prediction:
  question:
    en: "`api` is scaled from 1 replica to 4. How many run?"
    zh: 把 `api` 从 1 个副本扩到 4 个，有几个能运行？
  steps: |
    scale deployment api --replicas=4
  choices:
    - text:
        en: "All 4: with no request, nothing is set aside"
        zh: "4 个都能：没有请求，就不预留资源"
      when: {ready: deployment/api, is: 4}
    - text:
        en: "Only 1: a pod without a request cannot be placed"
        zh: 只有 1 个：没有请求的 Pod 无法调度
      when: {ready: deployment/api, is: 1}
    - text:
        en: "2: one on each node"
        zh: "2 个：每个节点一个"
      when: {ready: deployment/api, is: 2}
  explanation:
    en: >-
      A container with a limit and no request gets a request equal to the limit. Each pod therefore takes 1500m, and a
      node holds one.

      The scheduler adds up requests. It never looks at what pods really use, so nodes can be full and idle at once.
    zh: |-
      容器只设限制、不设请求时，请求会默认等于限制。于是每个 Pod 占 1500m，一个节点只放得下一个。
      调度器累加的是请求，从不看 Pod 的实际用量，所以节点可以既“满”又空闲。

goal:
  text:
    en: Run all 4 replicas on these two nodes, and still set aside the 300m that each uses.
    zh: 让 4 个副本都运行在这两个节点上，同时仍为每个副本预留它实际使用的 300m。
  after: |
    scale deployment api --replicas=4
  conditions:
    - text:
        en: api has at least 4 Ready pods
        zh: api 至少有 4 个就绪 Pod
      ready: deployment/api
      atLeast: 4
    - text:
        en: Each api pod requests at least 300m of CPU
        zh: 每个 api Pod 至少请求 300m CPU
      request: deployment/api
      resource: cpu
      atLeast: 300m
  allow: [lower-requests deployment/api]

hints:
  - en: The limits on a node may add up to more than it has. The requests may not.
    zh: 一个节点上的限制之和可以超过其容量，请求之和则不行。
  - en: Right-click an `api` pod, edit its requests and limits, and give it a CPU request of its own.
    zh: 右键单击一个 `api` Pod，编辑请求与限制，为它单独设置 CPU 请求。

solutions:
  - text:
      en: Request what it uses, and keep the limit for bursts.
      zh: 按实际用量设置请求，保留限制以应对突发。
    steps: |
      set resources deployment api --requests=cpu=500m
  - text:
      en: Or lower the limit, which the request follows.
      zh: 也可以调低限制，请求会随之降低。
    steps: |
      set resources deployment api --limits=cpu=1

cheats:
  - steps: |
      set resources deployment api --requests=cpu=1m
  - steps: |
      add node --like node-a --count 2
  - steps: |
      configure scheduler disable=NodeResourcesFit
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a}
status:
  allocatable: {cpu: "2", memory: 8Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b}
status:
  allocatable: {cpu: "2", memory: 8Gi, pods: "110"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: api}
spec:
  replicas: 1
  selector: {matchLabels: {app: api}}
  template:
    metadata: {labels: {app: api}}
    spec:
      containers:
        - {name: api, image: "api:1", resources: {limits: {cpu: 1500m, memory: 1Gi}}}
