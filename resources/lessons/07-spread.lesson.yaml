format: kubewhatif-lesson
version: 1
title:
  en: Three zones wanted, two at hand
  zh: 想要三个可用区，只有两个
topic:
  en: Topology spread and minDomains
  zh: 拓扑分布与 minDomains
intro:
  en: >-
    `web` spreads over zones with `maxSkew: 1`, `minDomains: 3` and `DoNotSchedule`. Its manifest came from a cluster
    with three zones.

    This cluster has two, and plenty of room in both.
  zh: |-
    `web` 按可用区分布，设置为 `maxSkew: 1`、`minDomains: 3` 和 `DoNotSchedule`。这份清单来自一个有三个可用区的集群。
    当前集群只有两个可用区，两边的资源都很充足。

prediction:
  question:
    en: "`web` is scaled from 0 replicas to 6. How many run?"
    zh: 把 `web` 从 0 个副本扩到 6 个，有几个能运行？
  steps: |
    scale deployment web --replicas=6
  choices:
    - text:
        en: "None: there are too few zones"
        zh: 一个也没有：可用区不够
      when: {ready: deployment/web, is: 0}
    - text:
        en: "2: one in each zone"
        zh: "2 个：每个可用区一个"
      when: {ready: deployment/web, is: 2}
    - text:
        en: "4: the third zone's share waits"
        zh: "4 个：第三个可用区的那一份在等待"
      when: {ready: deployment/web, is: 4}
    - text:
        en: "All 6: three in each zone"
        zh: "6 个全部：每个可用区三个"
      when: {ready: deployment/web, is: 6}
  explanation:
    en: >-
      Skew is a zone's count of pods minus the smallest count of any zone. While there are fewer zones than
      `minDomains`, that smallest count is taken as 0.

      So each zone accepts `maxSkew` pods, here one, and the rest wait.
    zh: |-
      偏差（skew）等于某个可用区的 Pod 数减去各可用区中的最小值。只要可用区数量少于 `minDomains`，这个最小值就按 0 计算。
      因此每个可用区只接收 `maxSkew` 个 Pod（这里是一个），其余的只能等待。

goal:
  text:
    en: Run all 6, and keep them spread over zones.
    zh: 让 6 个副本全部运行，并且仍然分散在各个可用区。
  after: |
    scale deployment web --replicas=6
  conditions:
    - text:
        en: web has at least 6 Ready pods
        zh: web 至少有 6 个就绪 Pod
      ready: deployment/web
      atLeast: 6
    - text:
        en: No zone has more than 3 of them
        zh: 任何可用区都不超过 3 个
      mostTogether: deployment/web
      key: topology.kubernetes.io/zone
      atMost: 3
  allow: [add-nodes]

hints:
  - en: Bring the rule to the cluster, or the cluster to the rule.
    zh: 让规则适应集群，或者让集群满足规则。
  - en: Edit the topology spread of `web`, or clone a node into a third zone.
    zh: 编辑 `web` 的拓扑分布，或者把一个节点克隆到第三个可用区。

solutions:
  - text:
      en: Ask for as many zones as there are.
      zh: 有几个可用区，就要求几个。
    steps: |
      patch deployment web --type=merge -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":[{"maxSkew":1,"topologyKey":"topology.kubernetes.io/zone","minDomains":2,"whenUnsatisfiable":"DoNotSchedule","labelSelector":{"matchLabels":{"app":"web"}}}]}}}}'
  - text:
      en: Or add the third zone.
      zh: 也可以补上第三个可用区。
    steps: |
      add node node-c1 --like node-a1 --zone zone-c

cheats:
  - steps: |
      patch deployment web -p '{"spec":{"template":{"spec":{"topologySpreadConstraints":null}}}}'
  - steps: |
      label node node-a2 topology.kubernetes.io/zone=zone-c --overwrite
  - steps: |
      add node --like node-a1
---
apiVersion: v1
kind: Node
metadata:
  name: node-a1
  labels: {kubernetes.io/hostname: node-a1, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-a2
  labels: {kubernetes.io/hostname: node-a2, topology.kubernetes.io/zone: zone-a}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b1
  labels: {kubernetes.io/hostname: node-b1, topology.kubernetes.io/zone: zone-b}
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
        - maxSkew: 1
          minDomains: 3
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
          labelSelector: {matchLabels: {app: web}}
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 500m, memory: 1Gi}}}
