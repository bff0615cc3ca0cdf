import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.sin;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes the sample meshes. Run it in this folder with JDK 25: {@code java Generate.java}. */
final class Generate {
  private final StringBuilder obj = new StringBuilder("# Written by Generate.java.\n");
  private int positions;
  private int normals;

  public static void main(String[] args) throws IOException {
    new Generate().room().write("room.obj");
    new Generate().bowl().write("bowl.obj");
    new Generate().knot().write("knot.obj");
  }

  /** A closed room, in metres, with a lamp in its ceiling, a mirror and a glass ball. */
  private Generate room() {
    line("mtllib samples.mtl");
    line("o floor");
    for (int shade = 0; shade < 2; shade++) {
      line(shade == 0 ? "usemtl light-tile" : "usemtl dark-tile");
      for (int x = -3; x < 3; x++) {
        for (int z = -3; z < 5; z++) {
          if (((x + z) & 1) == shade) {
            quad(new V(0.75 * x, 0, 0.75 * z), new V(0, 0, 0.75), new V(0.75, 0, 0));
          }
        }
      }
    }
    V height = new V(0, 2.75, 0);
    part("walls", "plaster");
    quad(new V(-2.25, 0, -2.25), new V(4.5, 0, 0), height);
    quad(new V(2.25, 0, 3.75), new V(-4.5, 0, 0), height);
    line("usemtl red");
    quad(new V(-2.25, 0, 3.75), new V(0, 0, -6), height);
    line("usemtl teal");
    quad(new V(2.25, 0, -2.25), new V(0, 0, 6), height);
    ceiling();
    part("frame", "wood");
    box(new V(-1.6, 0.3, -2.25), new V(3.2, 1.9, 0.05));
    part("mirror", "mirror");
    quad(new V(-1.5, 0.4, -2.19), new V(3, 0, 0), new V(0, 1.7, 0));
    part("pedestal", "plaster");
    box(new V(-1.35, 0, -1.1), new V(0.8, 0.7, 0.8));
    part("knot", "gold");
    surface(80, 12, false, (s, t) -> tube(s, t, 0.42).times(0.17).plus(new V(-0.95, 1.123, -0.7)));
    part("ball", "glass");
    surface(32, 16, true, (s, t) -> sphere(s, t).times(0.55).plus(new V(0.75, 0.551, 0)));
    return this;
  }

  /** Three by three panels, of which the middle one is the lamp. */
  private void ceiling() {
    double[] x = {-2.25, -0.45, 0.45, 2.25};
    double[] z = {-2.25, -0.3, 0.6, 3.75};
    part("ceiling", "plaster");
    for (int panel : new int[] {0, 1, 2, 3, 5, 6, 7, 8, 4}) {
      if (panel == 4) {
        part("lamp", "lamp");
      }
      int i = panel % 3;
      int k = panel / 3;
      quad(new V(x[i], 2.75, z[k]), new V(x[i + 1] - x[i], 0, 0), new V(0, 0, z[k + 1] - z[k]));
    }
  }

  /** Surfaces with no thickness. The default camera sees the back of the wall and of the bowl. */
  private Generate bowl() {
    line("mtllib samples.mtl");
    part("floor", "light-tile");
    quad(new V(-2, 0, -1.5), new V(0, 0, 3), new V(4, 0, 0));
    part("wall", "teal");
    quad(new V(-1.6, 0, -1), new V(0, 0, 2), new V(0, 1.3, 0));
    line("usemtl plaster");
    quad(new V(1.6, 0, -1), new V(-3.2, 0, 0), new V(0, 1.3, 0));
    part("bowl", "red");
    surface(56, 12, true, (s, t) -> sphere(s, t * 0.45).times(0.9).plus(new V(0.3, 0.901, 0.3)));
    return this;
  }

  /** A closed trefoil knot with three twisted ridges. */
  private Generate knot() {
    line("mtllib samples.mtl");
    part("knot", "gold");
    surface(180, 21, false, (s, t) -> tube(s, t + 2 * s, 0.5 + 0.08 * cos(6 * PI * t)));
    return this;
  }

  private static V sphere(double around, double up) {
    double ring = sin(PI * up);
    return new V(ring * sin(2 * PI * around), -cos(PI * up), ring * cos(2 * PI * around));
  }

  private static V tube(double along, double around, double radius) {
    V centre = trefoil(along);
    V tangent = trefoil(along + 1e-5).minus(trefoil(along - 1e-5)).unit();
    V side = tangent.cross(new V(0, 0, 1)).unit();
    return centre
        .plus(side.times(radius * cos(2 * PI * around)))
        .plus(side.cross(tangent).times(radius * sin(2 * PI * around)));
  }

  private static V trefoil(double along) {
    double a = 2 * PI * along;
    return new V(sin(a) + 2 * sin(2 * a), 2 * cos(2 * a) - cos(a), -sin(3 * a));
  }

  /**
   * A smooth grid that wraps around in s. In t it either starts from a pole, and ends at a pole or
   * a rim, or wraps around too.
   */
  private void surface(int columns, int rows, boolean polar, Shape shape) {
    int position = positions + 1;
    int normal = normals + 1;
    int rings = polar ? rows + 1 : rows;
    for (int i = 0; i < columns * rings; i++) {
      double s = (double) (i % columns) / columns;
      double t = (double) (i / columns) / rows;
      vertex(shape.at(s, t));
      line("vn " + shape.normal(s, polar ? Math.clamp(t, 1e-4, 1 - 1e-4) : t).text(3));
      normals++;
    }
    for (int i = 0; i < columns * rows; i++) {
      int[] corners = new int[4];
      String[] points = new String[4];
      for (int c = 0; c < 4; c++) {
        int column = (i + (c + 1) / 2 % 2) % columns;
        int ring = (i / columns + c / 2) % rings;
        corners[c] = ring * columns + column;
        points[c] = shape.at((double) column / columns, (double) ring / rows).text(4);
      }
      StringBuilder face = new StringBuilder("f");
      for (int c = 0; c < 4; c++) {
        // At a pole two corners meet, and the quad is a triangle.
        if (!points[c].equals(points[(c + 1) % 4])) {
          face.append(" " + (position + corners[c]) + "//" + (normal + corners[c]));
        }
      }
      line(face.toString());
    }
  }

  private void box(V low, V size) {
    V[] sides = {new V(size.x, 0, 0), new V(0, size.y, 0), new V(0, 0, size.z)};
    for (int axis = 0; axis < 3; axis++) {
      quad(low, sides[(axis + 2) % 3], sides[(axis + 1) % 3]);
      quad(low.plus(sides[axis]), sides[(axis + 1) % 3], sides[(axis + 2) % 3]);
    }
  }

  /** A parallelogram whose front is toward {@code a} cross {@code b}. */
  private void quad(V corner, V a, V b) {
    vertex(corner);
    vertex(corner.plus(a));
    vertex(corner.plus(a).plus(b));
    vertex(corner.plus(b));
    line("f " + (positions - 3) + " " + (positions - 2) + " " + (positions - 1) + " " + positions);
  }

  private void vertex(V point) {
    line("v " + point.text(4));
    positions++;
  }

  private void part(String object, String material) {
    line("o " + object);
    line("usemtl " + material);
  }

  private void line(String text) {
    obj.append(text).append('\n');
  }

  private void write(String name) throws IOException {
    Files.writeString(Path.of(name), obj);
  }

  private interface Shape {
    V at(double s, double t);

    default V normal(double s, double t) {
      V alongS = at(s + 1e-5, t).minus(at(s - 1e-5, t));
      return alongS.cross(at(s, t + 1e-5).minus(at(s, t - 1e-5))).unit();
    }
  }

  private record V(double x, double y, double z) {
    V plus(V o) {
      return new V(x + o.x, y + o.y, z + o.z);
    }

    V minus(V o) {
      return plus(o.times(-1));
    }

    V times(double k) {
      return new V(k * x, k * y, k * z);
    }

    V cross(V o) {
      return new V(y * o.z - z * o.y, z * o.x - x * o.z, x * o.y - y * o.x);
    }

    V unit() {
      return times(1 / Math.sqrt(x * x + y * y + z * z));
    }

    String text(int decimals) {
      return number(x, decimals) + " " + number(y, decimals) + " " + number(z, decimals);
    }

    private static String number(double value, int decimals) {
      BigDecimal rounded = new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN);
      return rounded.stripTrailingZeros().toPlainString();
    }
  }
}
