package dev.boxwood.conformance.queries;

import static java.lang.Double.NaN;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.boxwood.builder.Baker;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Hits.Column;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SurfaceColumnsTest {
  @Test
  void copiesPointsNormalsAndParts(@TempDir Path folder) throws IOException {
    String obj =
        """
        v 0 0 1\nv 4 0 1\nv 0 4 1\nv 8 0 0\nv 8 0 4\nv 8 4 0
        o a\nusemtl m\nf 1 2 3\no b\ng g\nf 4 5 6
        """;
    Baker.bake(Files.writeString(folder.resolve("a.obj"), obj), folder.resolve("a.bvhpb"));
    try (Bvh bvh = Bvh.open(folder.resolve("a.bvhpb"))) {
      Hits hits = new Hits();
      double[] rays = {1, 2, 9, 0, 0, -1, 0, 1, 3, 1, 0, 0, 9, 9, 9, 1, 1, 1};
      bvh.newQuery().closestHits(Rays.of(rays, 6), hits);
      Map.of(
              Column.X, new double[] {1, 8, NaN},
              Column.Y, new double[] {2, 1, NaN},
              Column.Z, new double[] {1, 3, NaN},
              Column.NORMAL_X, new double[] {0, -1, NaN},
              Column.NORMAL_Y, new double[] {0, 0, NaN},
              Column.NORMAL_Z, new double[] {1, 0, NaN},
              Column.OBJECT, new double[] {0, 1, -1},
              Column.GROUP, new double[] {-1, 0, -1},
              Column.MATERIAL, new double[] {0, 0, -1})
          .forEach(
              (column, expected) -> {
                double[] found = new double[3];
                hits.copy(column, found);
                assertArrayEquals(expected, found, column.name());
              });
      int[] objects = new int[3];
      hits.copy(Column.OBJECT, objects);
      assertArrayEquals(new int[] {0, 1, -1}, objects);
      assertThrows(IllegalArgumentException.class, () -> hits.copy(Column.X, objects));
    }
  }
}
