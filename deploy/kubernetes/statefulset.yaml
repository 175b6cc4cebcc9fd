# One shard in each pod, all on one PostgreSQL. Needs Kubernetes 1.28, for the pod-index label.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: surepick
  labels:
    app.kubernetes.io/name: surepick
spec:
  # The same number as SUREPICK_SHARD_COUNT below.
  replicas: 2
  serviceName: surepick
  # Pods start one by one, and Discord takes one login every 5 seconds.
  minReadySeconds: 5
  selector:
    matchLabels:
      app.kubernetes.io/name: surepick
  template:
    metadata:
      labels:
        app.kubernetes.io/name: surepick
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        # Or else every start would open the backups to the group.
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: surepick
          image: surepick
          env:
            - name: SUREPICK_SHARD_COUNT
              value: "2"
            - name: SUREPICK_SHARDS
              valueFrom:
                fieldRef:
                  fieldPath: metadata.labels['apps.kubernetes.io/pod-index']
            - name: SUREPICK_LOG_FORMAT
              value: json
            - name: SUREPICK_STORE
              valueFrom:
                secretKeyRef: { name: surepick, key: SUREPICK_STORE }
            - name: DISCORD_TOKEN
              valueFrom:
                secretKeyRef: { name: surepick, key: DISCORD_TOKEN }
          ports:
            - name: ops
              containerPort: 9184
          # Each probe waits up to 2 seconds for the database.
          startupProbe:
            httpGet: { path: /healthz, port: ops }
            timeoutSeconds: 5
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: ops }
            timeoutSeconds: 5
            periodSeconds: 30
          readinessProbe:
            httpGet: { path: /readyz, port: ops }
            timeoutSeconds: 5
            periodSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            # Room for `catalog_memory_mb`, and for an import beside it.
            limits: { memory: 1536Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: backups
              mountPath: /data
  # Only pod 0 writes backups.
  volumeClaimTemplates:
    - metadata:
        name: backups
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 5Gi
