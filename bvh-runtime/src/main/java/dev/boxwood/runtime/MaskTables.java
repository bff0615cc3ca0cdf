package dev.boxwood.runtime;

import dev.boxwood.runtime.internal.file.Attributes;
import org.jspecify.annotations.Nullable;

/** One thread's shortcut to what a mask chooses in the meshes that it met last. */
final class MaskTables {
  /** A power of two. Meshes whose numbers differ by this take turns in one place. */
  private static final int PLACES = 64;

  private final @Nullable Mask[] masks = new Mask[PLACES];
  private final int[] meshNumbers = new int[PLACES];
  private final boolean[][] tables = new boolean[PLACES][];

  boolean chooses(Mask mask, Attributes attributes, int meshNumber, int triangle) {
    int place = meshNumber & (PLACES - 1);
    if (!mask.equals(masks[place]) || meshNumbers[place] != meshNumber) {
      tables[place] = mask.table(attributes.names());
      masks[place] = mask;
      meshNumbers[place] = meshNumber;
    }
    return tables[place][1 + attributes.part(triangle, mask.kind)];
  }
}
