package dev.boxwood.gltf.internal.file;

import java.nio.ByteBuffer;

/** An accessor whose rows lie a stride apart in a buffer. */
record Dense(
    ByteBuffer bytes, int offset, int stride, Component component, boolean normalized, int count)
    implements Accessor {

  @Override
  public double get(int row, int column) {
    double value = component.get(bytes, offset + stride * row + component.bytes * column);
    return normalized ? Math.max(value / component.one, -1) : value;
  }
}
