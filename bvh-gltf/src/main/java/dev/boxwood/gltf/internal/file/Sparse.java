package dev.boxwood.gltf.internal.file;

/** An accessor in which some rows are replaced. It is never filled in, so it costs no memory. */
record Sparse(Accessor base, Accessor rows, Accessor values) implements Accessor {
  @Override
  public int count() {
    return base.count();
  }

  @Override
  public double get(int row, int column) {
    int low = 0;
    for (int high = rows.count(); low < high; ) {
      int middle = (low + high) >>> 1;
      if (rows.get(middle, 0) < row) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    boolean replaced = low < rows.count() && rows.get(low, 0) == row;
    return replaced ? values.get(low, column) : base.get(row, column);
  }

  /** Returns whether the replaced rows exist and ascend, as the search needs. */
  boolean isOrdered() {
    double previous = -1;
    for (int i = 0; i < rows.count(); i++) {
      if (!(rows.get(i, 0) > previous)) {
        return false;
      }
      previous = rows.get(i, 0);
    }
    return previous < base.count();
  }
}
