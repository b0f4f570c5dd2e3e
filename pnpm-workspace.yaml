packages:
  - packages/*
  - benchmarks
  - docs
  - examples

lockfileIncludeTarballUrl: false
