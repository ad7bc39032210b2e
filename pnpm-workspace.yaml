packages:
  - packages/*
  - apps/*

# These ship their binaries in the package; their install scripts are not needed.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - webgpu

# Dawn is 132 MB: it is installed only where a manifest asks for it.
autoInstallPeers: false
