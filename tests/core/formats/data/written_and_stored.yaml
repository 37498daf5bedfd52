# A manifest, and then what kube-apiserver 1.34.3 made of it.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {}}
    spec:
      serviceAccountName: web
      hostNetwork: false
      tolerations: []
      initContainers: [{name: setup, image: "registry:5000/setup", command: [sh, -c, migrate]}]
      containers:
      - name: app
        image: app:1
        env:
        - {name: EMPTY, value: ""}
        - {name: TOKEN, value: hunter2}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: CPUS, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        ports: [{containerPort: 80}]
        resources: {requests: {cpu: 0.5, memory: 1.5Gi}, limits: {cpu: 1000m}}
        readinessProbe: {httpGet: {port: 80}, initialDelaySeconds: 0}
        livenessProbe: {grpc: {port: 81}}
        volumeMounts: [{name: scratch, mountPath: /tmp, readOnly: false}]
      volumes:
      - {name: scratch}
      - {name: settings, configMap: {name: web}}
      - {name: host, hostPath: {path: /var/log}}
      - {name: token, projected: {sources: [{serviceAccountToken: {path: token}}]}}
      - name: cache
        ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1024Mi}}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2026-12-25T13:24:37Z"
  generation: 1
  name: web
  namespace: default
  uid: d0da8116-7738-4f67-b366-073d59430249
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 10
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - env:
        - name: EMPTY
        - name: TOKEN
          value: hunter2
        - name: NODE
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: spec.nodeName
        - name: CPUS
          valueFrom:
            resourceFieldRef:
              divisor: "0"
              resource: limits.cpu
        image: app:1
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 3
          grpc:
            port: 81
            service: ""
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        name: app
        ports:
        - containerPort: 80
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /
            port: 80
            scheme: HTTP
          periodSeconds: 10
          successThreshold: 1
          timeoutSeconds: 1
        resources:
          limits:
            cpu: "1"
          requests:
            cpu: 500m
            memory: 1536Mi
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        volumeMounts:
        - mountPath: /tmp
          name: scratch
      dnsPolicy: ClusterFirst
      initContainers:
      - command:
        - sh
        - -c
        - migrate
        image: registry:5000/setup
        imagePullPolicy: Always
        name: setup
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      serviceAccount: web
      serviceAccountName: web
      terminationGracePeriodSeconds: 30
      volumes:
      - emptyDir: {}
        name: scratch
      - configMap:
          defaultMode: 420
          name: web
        name: settings
      - hostPath:
          path: /var/log
          type: ""
        name: host
      - name: token
        projected:
          defaultMode: 420
          sources:
          - serviceAccountToken:
              expirationSeconds: 3600
              path: token
      - ephemeral:
          volumeClaimTemplate:
            metadata: {}
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 1Gi
              volumeMode: Filesystem
        name: cache
status: {}
