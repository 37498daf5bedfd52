format: kubewhatif-lesson
version: 1
title:
  en: Stay close to the cache
  zh: 紧挨着缓存
topic:
  en: Pod affinity
  zh: Pod 亲和性
intro:
  en: >-
    `web` has a required pod affinity for `cache`, with the topology key `kubernetes.io/hostname`. There is one
    `cache` pod.

    Each of the three nodes has 4 CPUs, and every pod requests 1.
  zh: |-
    `web` 对 `cache` 有一条必需的 Pod 亲和性，拓扑键是 `kubernetes.io/hostname`。`cache` 只有一个 Pod。
    三个节点各有 4 个 CPU，每个 Pod 请求 1 个。

prediction:
  question:
    en: "`web` is scaled from 2 replicas to 6. What happens?"
    zh: 把 `web` 从 2 个副本扩到 6 个，会发生什么？
  steps: |
    scale deployment web --replicas=6
  choices:
    - text:
        en: "All 6 run: 3 beside the cache, and the rest elsewhere"
        zh: "6 个都运行：3 个挨着缓存，其余在别处"
      when:
        - {ready: deployment/web, is: 6}
        - {ready: deployment/cache, is: 1}
    - text:
        en: "3 run, and 3 stay Pending"
        zh: "3 个运行，3 个处于 Pending"
      when:
        - {ready: deployment/web, is: 3}
        - {pending: deployment/web, is: 3}
    - text:
        en: A second cache pod is started for them
        zh: 系统为它们再启动一个 cache Pod
      when: {ready: deployment/cache, atLeast: 2}
  explanation:
    en: >-
      A required affinity is a filter, not a score. Only the node with the `cache` pod passes it, so once that node is
      full the two empty ones are no help.

      A preferred affinity would have let the other pods run, away from the cache.
    zh: |-
      必需的亲和性是过滤条件，不是打分项。只有运行着 `cache` Pod 的节点能通过；它一满，另外两个空节点也帮不上忙。
      如果是首选（preferred）亲和性，其余 Pod 就能运行，只是不挨着缓存。

goal:
  text:
    en: Run 6 `web` pods, each on a node with a `cache` pod.
    zh: 运行 6 个 `web` Pod，每个所在的节点上都要有 `cache` Pod。
  after: |
    scale deployment web --replicas=6
  conditions:
    - text:
        en: "6 web pods share a node with a cache pod"
        zh: "6 个 web Pod 都与 cache Pod 同处一个节点"
      ready: deployment/web
      beside: deployment/cache
      atLeast: 6
    - text:
        en: Every workload has all its pods Ready
        zh: 所有工作负载的 Pod 全部就绪
      healthy: all

hints:
  - en: The rule is right. More nodes need to satisfy it.
    zh: 规则本身没有错，需要的是更多满足它的节点。
  - en: Change the replicas of `cache`. It has an anti-affinity that puts each on a node of its own.
    zh: 修改 `cache` 的副本数。它带有反亲和性，每个副本都会落在不同的节点上。

solutions:
  - text:
      en: A second `cache` pod opens a second node.
      zh: 第二个 `cache` Pod 让第二个节点也可用。
    steps: |
      scale deployment cache --replicas=2
  - text:
      en: Or run one on every node.
      zh: 也可以在每个节点上各运行一个。
    steps: |
      scale deployment cache --replicas=3

cheats:
  - steps: |
      patch deployment web -p '{"spec":{"template":{"spec":{"affinity":null}}}}'
  - steps: |
      set resources deployment web --requests=cpu=100m
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-c
  labels: {kubernetes.io/hostname: node-c}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cache}
spec:
  replicas: 1
  selector: {matchLabels: {app: cache}}
  template:
    metadata: {labels: {app: cache}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}
      containers:
        - {name: cache, image: "cache:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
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
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: cache}}}
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
