# The bot only calls out. This names its pods, for Prometheus to find.
apiVersion: v1
kind: Service
metadata:
  name: surepick
  labels:
    app.kubernetes.io/name: surepick
spec:
  clusterIP: None
  # A pod that has lost Discord is the one whose metrics matter most.
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: surepick
  ports:
    - name: ops
      port: 9184
      targetPort: ops
