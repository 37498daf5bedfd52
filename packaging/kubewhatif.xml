<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kubewhatif-scenario">
    <comment>kubewhatif scenario</comment>
    <comment xml:lang="zh_CN">kubewhatif 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="kubewhatif"/>
    <glob pattern="*.whatif"/>
  </mime-type>
</mime-info>
