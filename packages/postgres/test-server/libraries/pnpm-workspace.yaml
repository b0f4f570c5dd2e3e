# A workspace of its own, so that only those who run the checks install their tools.
lockfileIncludeTarballUrl: false
