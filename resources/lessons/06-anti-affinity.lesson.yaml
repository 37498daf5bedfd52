format: kubewhatif-lesson
version: 1
title:
  en: Three replicas, three nodes
  zh: 三个副本，三个节点
topic:
  en: Pod anti-affinity
  zh: Pod 反亲和性
intro:
  en: >-
    `web` has a required anti-affinity for its own pods, so no two share a node. It has 3 replicas on 3 nodes, with
    CPU to spare on each.

    Its rollout strategy is the default: `maxSurge` and `maxUnavailable` are both 25%.
  zh: |-
    `web` 对自己的 Pod 设置了必需的反亲和性，任何两个都不会同处一个节点。它有 3 个副本，分布在 3 个节点上，每个节点的 CPU 都有富余。
    它使用默认的更新策略：`maxSurge` 和 `maxUnavailable` 都是 25%。

prediction:
  question:
    en: The image is changed to `web:2`. How many pods end up running it?
    zh: 把镜像改为 `web:2`，最终有几个 Pod 运行新镜像？
  steps: |
    set image deployment/web web=web:2
  choices:
    - text:
        en: All 3
        zh: "3 个全部"
      when: {ready: deployment/web, image: "web:2", is: 3}
    - text:
        en: "1, and then the rollout stalls"
        zh: "1 个，然后更新停滞"
      when: {ready: deployment/web, image: "web:2", is: 1}
    - text:
        en: "None"
        zh: 一个也没有
      when: {ready: deployment/web, image: "web:2", is: 0}
  explanation:
    en: >-
      Of 3 replicas, 25% rounds up to a surge of 1 and down to 0 unavailable. So a new pod must be Ready before an old
      one may go, and every node has an old pod that keeps it away.

      With as many replicas as nodes, a drained pod has nowhere to go either.
    zh: |-
      3 个副本的 25%，对 `maxSurge` 向上取整为 1，对 `maxUnavailable` 向下取整为 0。所以必须先有新 Pod 就绪，旧 Pod 才能退出；可每个节点上都有一个旧 Pod 排斥它。
      副本数等于节点数时，被腾空的 Pod 同样无处可去。

goal:
  text:
    en: Finish the rollout, with the pods still apart and at least 2 of them serving throughout.
    zh: 完成这次更新：Pod 仍然彼此分开，且全程至少有 2 个在提供服务。
  after: |
    set image deployment/web web=web:2
  conditions:
    - text:
        en: "3 pods run web:2"
        zh: "3 个 Pod 运行 web:2"
      ready: deployment/web
      image: "web:2"
      atLeast: 3
    - text:
        en: No two share a node
        zh: 没有两个 Pod 同处一个节点
      mostTogether: deployment/web
      atMost: 1
    - text:
        en: web never has fewer than 2 Ready pods
        zh: web 的就绪 Pod 始终不少于 2 个
      lowestReady: deployment/web
      atLeast: 2
  allow: [add-nodes]

hints:
  - en: Either an old pod leaves first, or the new pod needs a node of its own.
    zh: 要么让旧 Pod 先退出，要么给新 Pod 一个单独的节点。
  - en: Select a `web` pod, open its YAML tab, and set `spec.strategy.rollingUpdate.maxUnavailable` to 1.
    zh: 选中一个 `web` Pod，打开 YAML 标签页，把 `spec.strategy.rollingUpdate.maxUnavailable` 设为 1。

solutions:
  - text:
      en: Let one old pod go first.
      zh: 允许一个旧 Pod 先退出。
    steps: |
      patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":1}}}}'
  - text:
      en: Or keep one more node than replicas.
      zh: 也可以让节点比副本多一个。
    steps: |
      add node --like node-a

cheats:
  - steps: |
      patch deployment web -p '{"spec":{"template":{"spec":{"affinity":null}}}}'
  - steps: |
      patch deployment web -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
  - steps: |
      scale deployment web --replicas=2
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
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 500m, memory: 1Gi}}}
