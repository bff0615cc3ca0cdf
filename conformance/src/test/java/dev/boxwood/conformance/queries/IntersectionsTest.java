package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Bounds;
import dev.boxwood.runtime.Intersections;
import dev.boxwood.runtime.Ray;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The public tests, against arithmetic that does not round. */
class IntersectionsTest {
  private static final double MISS = Double.POSITIVE_INFINITY;

  private final Intersections test = new Intersections();
  private final SplittableRandom random = new SplittableRandom(1);

  /** Where a ray's line meets a triangle's plane. Signs and zeros are exact. */
  private record Crossing(double t, double u, double v, double w, boolean front) {
    /** Solves by Cramer's rule. A line that is parallel to the plane gives negative weights. */
    static Crossing of(double[] line, double[] corners) {
      BigDecimal[] direction = difference(line, 3, new double[3], 0);
      BigDecimal[] b = difference(corners, 3, corners, 0);
      BigDecimal[] c = difference(corners, 6, corners, 0);
      BigDecimal[] origin = difference(line, 0, corners, 0);
      BigDecimal whole = determinant(direction, b, c);
      if (whole.signum() == 0) {
        return new Crossing(MISS, -1, -1, -1, false);
      }
      BigDecimal u = determinant(direction, origin, c);
      BigDecimal v = determinant(direction, b, origin);
      return new Crossing(
          -ratio(determinant(origin, b, c), whole),
          ratio(u, whole),
          ratio(v, whole),
          ratio(whole.subtract(u).subtract(v), whole),
          whole.signum() < 0);
    }

    double leastWeight() {
      return Math.min(u, Math.min(v, w));
    }

    boolean hits() {
      return leastWeight() >= 0 && t > 0;
    }
  }

  @Test
  void onAGridEveryEdgeAndCornerIsDecidedExactly() {
    int onEdges = 0;
    for (int i = 0; i < 30_000; i++) {
      double[] corners = random.ints(9, -2, 3).asDoubleStream().toArray();
      double[] line = random.ints(6, -2, 3).asDoubleStream().toArray();
      Crossing expected = Crossing.of(line, corners);
      assertAgrees(expected, line, corners, 1e-14);
      onEdges += expected.hits() && expected.leastWeight() == 0 ? 1 : 0;
    }
    assertTrue(onEdges > 200, "only " + onEdges);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-40, 1, 1e40})
  void elsewhereOnlyRoundingDecidesAnEdge(double scale) {
    int hits = 0;
    for (int i = 0; i < 1500; i++) {
      double[] corners = random.doubles(9, -scale, scale).toArray();
      double[] line = random.doubles(6, -3 * scale, 3 * scale).toArray();
      double u = Math.copySign(Math.pow(1e-10, random.nextDouble()), random.nextDouble(-1, 1));
      double v = random.nextDouble(-0.1, 1);
      for (int k = 0; k < 3; k++) {
        line[3 + k] = (1 - u - v) * corners[k] + u * corners[3 + k] + v * corners[6 + k] - line[k];
      }
      Crossing expected = Crossing.of(line, corners);
      assertAgrees(expected, line, corners, 1e-10);
      hits += expected.hits() ? 1 : 0;
    }
    assertTrue(hits > 500 && hits < 1000, "hits: " + hits);
  }

  private void assertAgrees(Crossing expected, double[] line, double[] corners, double error) {
    double[] padded = new double[11];
    System.arraycopy(corners, 0, padded, 2, 9);
    double t = test.triangle(ray(line), padded, 2);
    String what = Arrays.toString(line) + Arrays.toString(corners);
    assertEquals(expected.hits() ? expected.t : MISS, t, error, what);
    if (expected.hits()) {
      assertEquals(expected.u, test.u(), error, what);
      assertEquals(expected.v, test.v(), error, what);
      assertEquals(expected.front, test.front(), what);
    }
  }

  @Test
  void onAGridABoxIsEnteredAtTheFirstStepThatLiesInIt() {
    int hits = 0;
    for (int i = 0; i < 20_000; i++) {
      double[] line = random.ints(6, -3, 4).asDoubleStream().toArray();
      double[] low = random.ints(3, -2, 1).asDoubleStream().toArray();
      double[] high = Arrays.stream(low).map(value -> value + random.nextInt(4)).toArray();
      int first = random.nextInt(3);
      int last = first + random.nextInt(1, 40);
      // Each plane is crossed at a multiple of 1/6.
      double expected = MISS;
      for (int sixths = last; sixths >= first; sixths--) {
        boolean inside = line[3] != 0 || line[4] != 0 || line[5] != 0;
        for (int k = 0; k < 3; k++) {
          double at = 6 * line[k] + sixths * line[3 + k];
          inside &= at >= 6 * low[k] && at <= 6 * high[k];
        }
        expected = inside ? sixths / 6.0 : expected;
      }
      Bounds box = new Bounds(low[0], low[1], low[2], high[0], high[1], high[2]);
      Ray ray = ray(line).interval(first / 6.0, last / 6.0);
      assertEquals(expected, Intersections.box(ray, box), 0, () -> ray + " " + box);
      hits += expected < MISS ? 1 : 0;
    }
    assertTrue(hits > 1000, "only " + hits);
  }

  @Test
  void aRayThroughTheCornerOfABoxIsNeverLost() {
    for (int i = 0; i < 20_000; i++) {
      // Few enough bits that the corner is exactly on the ray.
      double[] line = random.longs(6, -1 << 24, 1 << 24).asDoubleStream().toArray();
      double t = random.nextInt(1, 1 << 24) / 1024.0;
      double x = line[0] + t * line[3];
      double y = line[1] + t * line[4];
      double z = line[2] + t * line[5];
      Bounds box = new Bounds(x, y - 0.3, z, x + 0.7, y, z);
      assertEquals(t, Intersections.box(ray(line), box), 1e-9);
    }
  }

  @Test
  void whatIsNotFiniteMisses() {
    double[] corners = {-1, -1, 0, 1, -1, 0, 0, 1, 0};
    Bounds box = new Bounds(-1, -1, -1, 1, 1, 1);
    for (int column = 0; column < 6; column++) {
      for (double bad : new double[] {Double.NaN, MISS, -MISS}) {
        double[] line = {0, 0, 5, 0, 0, -1};
        line[column] = bad;
        assertEquals(MISS, test.triangle(ray(line), corners, 0));
        assertEquals(MISS, Intersections.box(ray(line), box));
        double[] broken = corners.clone();
        broken[column] = bad;
        assertEquals(MISS, test.triangle(new Ray().set(0, 0, 5, 0, 0, -1), broken, 0));
      }
    }
    assertEquals(
        MISS, Intersections.box(new Ray().set(0, 0, 0, 1, 0, 0).interval(0, Double.NaN), box));
    assertEquals(MISS, Intersections.box(new Ray(), box));
  }

  private static Ray ray(double[] line) {
    return new Ray().set(line[0], line[1], line[2], line[3], line[4], line[5]);
  }

  private static BigDecimal[] difference(double[] to, int toAt, double[] from, int fromAt) {
    BigDecimal[] vector = new BigDecimal[3];
    Arrays.setAll(
        vector, k -> new BigDecimal(to[toAt + k]).subtract(new BigDecimal(from[fromAt + k])));
    return vector;
  }

  private static BigDecimal determinant(BigDecimal[] a, BigDecimal[] b, BigDecimal[] c) {
    BigDecimal sum = BigDecimal.ZERO;
    for (int k = 0; k < 3; k++) {
      int next = (k + 1) % 3;
      int last = (k + 2) % 3;
      sum = sum.add(a[k].multiply(b[next].multiply(c[last]).subtract(b[last].multiply(c[next]))));
    }
    return sum;
  }

  private static double ratio(BigDecimal part, BigDecimal whole) {
    return part.divide(whole, MathContext.DECIMAL128).doubleValue();
  }
}
