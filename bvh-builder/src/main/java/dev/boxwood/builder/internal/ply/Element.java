package dev.boxwood.builder.internal.ply;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table that a PLY header declares on some line: so many rows of these properties. */
record Element(String name, long count, long line, List<Property> properties) {
  /** A number, or a list of them if there is a type for the list's length. */
  record Property(String name, PlyType type, @Nullable PlyType lengthType) {
    boolean isList() {
      return lengthType != null;
    }
  }

  /** Returns the place of the first list, or number, that has one of the names, or -1. */
  int find(boolean list, String... names) {
    for (String wanted : names) {
      for (int place = 0; place < properties.size(); place++) {
        if (properties.get(place).name().equals(wanted) && properties.get(place).isList() == list) {
          return place;
        }
      }
    }
    return -1;
  }

  /** Returns the bytes of a row whose lists are all empty. */
  long leastRowBytes(boolean text) {
    long bytes = 0;
    for (Property property : properties) {
      PlyType lengthType = property.lengthType();
      bytes += text ? 2 : lengthType != null ? lengthType.bytes : property.type().bytes;
    }
    return bytes;
  }
}
