package dev.boxwood.gltf.internal.file;

/** A table of numbers, with so many rows. */
public interface Accessor {
  int count();

  double get(int row, int column);

  /** Fills the array from the start of a row. */
  default void get(int row, double[] values) {
    for (int column = 0; column < values.length; column++) {
      values[column] = get(row, column);
    }
  }
}
