# Every key of version 1.
format: kubewhatif-lesson
version: 1
title: {en: A lone replica, zh: 唯一的副本}
topic: Budgets
intro:
  en: "`web` has one replica, and a <b>budget</b> that wants one."
  zh:
namespace: shop
seed: 7
prediction:
  question: How many drains finish?
  steps: |
    kubectl drain node-a
  choices:
    - text: 1
      when: {steps: ok, is: 1}
    - text: 0
      when:
        - {drained: node-a, is: false}
        - {verdict: unsafe}
        - {disruptionsAllowed: pdb/shop/web, atMost: 0}
  explanation: The budget refuses.
goal:
  text: Drain it without an outage.
  before: label node node-b ready=yes
  after: |
    drain node-a
  conditions:
    - {text: No outage, lowestReady: deployment/web, atLeast: 1}
    - {text: It serves, ready: deploy/web, at: disk=ssd, image: "web:1", beside: deployment/web, atLeast: 1, atMost: 4}
    - {text: It is evicted, removed: deployment/web, by: eviction, atLeast: 1}
    - {text: It has memory, request: deployment/web, resource: memory, atLeast: 512Mi}
    - {text: One kind of disk, domains: deployment/web, key: disk, is: 1}
  allow: [add-nodes, lower-requests deployment/web, configure scheduler]
hints:
  - One is too few.
  - {en: Two are enough., zh: 两个就够了。}
solutions:
  - text: A second replica.
    steps: scale deployment web --replicas=2
cheats:
  - text: No budget.
    steps: delete pdb web
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {kubernetes.io/hostname: node-a, disk: ssd}
status:
  allocatable: {cpu: "8", memory: 32Gi, pods: "110"}
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels: {kubernetes.io/hostname: node-b, disk: ssd}
spec:
  taints: [{key: spare, effect: NoSchedule}]
status:
  allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      nodeSelector: {disk: ssd}
      tolerations: [{key: spare, operator: Exists}]
      containers:
        - {name: web, image: "web:1", resources: {requests: {cpu: 1, memory: 2Gi}}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: 1
  selector: {matchLabels: {app: web}}
