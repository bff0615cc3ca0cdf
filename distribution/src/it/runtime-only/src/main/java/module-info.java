module example {
  requires dev.boxwood.runtime;
}
