package dev.boxwood.builder.internal.source;

/** A reusable buffer of whole statements, with room for one more byte after them. */
public final class TextBlock {
  public byte[] bytes = new byte[1];
  public int length;
}
