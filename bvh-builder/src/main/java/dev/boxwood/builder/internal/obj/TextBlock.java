package dev.boxwood.builder.internal.obj;

/** A reusable buffer of whole statements, with room for one more byte after them. */
final class TextBlock {
  byte[] bytes = new byte[1];
  int length;
}
