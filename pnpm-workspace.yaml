packages:
  - packages/*
  - apps/*

# These ship their binaries in the package; their install scripts are not needed.
allowBuilds:
  esbuild: false
  msgpackr-extract: false
  pnpm: false
  webgpu: false

# Dawn is 132 MB: it is installed only where a manifest asks for it.
autoInstallPeers: false

# Tests and examples import any package from the root. Its manifest cannot name them: npm, which
# installs the command from a git URL, does not know `workspace:`.
publicHoistPattern:
  - '@tswarp/*'

# Releases that pnpm would otherwise hold back as too recent.
minimumReleaseAgeExclude:
  - zod@4.7.4
