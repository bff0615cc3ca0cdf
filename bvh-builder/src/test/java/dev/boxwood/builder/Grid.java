package dev.boxwood.builder;

import java.util.Random;

/** A bumpy square of triangles, whose vertices are numbered in the order of their first use. */
public final class Grid {
  public final float[] xyz;
  public final int[] triangles;

  public Grid(int side) {
    Random random = new Random(side);
    xyz = new float[3 * (side + 1) * (side + 1)];
    triangles = new int[6 * side * side];
    int[][] numbers = new int[side + 1][side + 1];
    int count = 0;
    for (int corner = 0; corner < triangles.length; corner++) {
      int x = corner / 6 % side + (0b010110 >> corner % 6 & 1);
      int y = corner / 6 / side + (0b110100 >> corner % 6 & 1);
      if (numbers[x][y] == 0) {
        xyz[3 * count] = x;
        xyz[3 * count + 1] = y;
        xyz[3 * count + 2] = random.nextFloat();
        numbers[x][y] = ++count;
      }
      triangles[corner] = numbers[x][y] - 1;
    }
  }

  public String describe() {
    return Meshes.describe(Mesh.of(xyz, triangles).data());
  }
}
