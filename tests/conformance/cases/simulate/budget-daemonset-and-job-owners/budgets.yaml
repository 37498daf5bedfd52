apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: agent}
spec:
  selector:
    matchLabels: {app: agent}
  maxUnavailable: 1
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: export}
spec:
  selector:
    matchLabels: {app: export}
  maxUnavailable: 1
