# kubectl create secret generic surepick --from-env-file=FILE   (DISCORD_TOKEN and SUREPICK_STORE)
# kubectl apply -k deploy/kubernetes
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - service.yaml
  - statefulset.yaml

images:
  # Where you pushed the image that deploy/Dockerfile builds.
  - name: surepick
    newName: registry.example.com/surepick
    newTag: 0.1.0
