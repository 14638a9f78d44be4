<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tsplib">
    <comment>TSPLIB cities</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tsp"/>
  </mime-type>
  <mime-type type="application/x-annealab">
    <comment>Annealab scene or lecture</comment>
    <glob pattern="*.scene"/>
    <glob pattern="*.lecture"/>
  </mime-type>
</mime-info>
