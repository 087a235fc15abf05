; For a program that never enables the NMI.
.export nmi

.segment "STARTUP"
nmi:
  rti
