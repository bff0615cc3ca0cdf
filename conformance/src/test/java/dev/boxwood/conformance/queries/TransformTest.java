package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.boxwood.runtime.Transform;
import org.junit.jupiter.api.Test;

class TransformTest {
  /** A quarter turn about z, which takes x to y. */
  private static final double[] TURN = {0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0};

  private static void assertRows(double[] expected, Transform transform) {
    assertArrayEquals(expected, transform.toArray(), 1e-15);
  }

  @Test
  void eachFactoryReadsTheOrderThatItNames() {
    double[] rows = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    assertRows(rows, Transform.of(rows));
    assertRows(rows, Transform.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 0, 0, 1));
    assertRows(
        rows,
        Transform.ofRowMajor(new float[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0, 0, 0, 1}));
    assertRows(rows, Transform.ofColumnMajor(new double[] {1, 5, 9, 2, 6, 10, 3, 7, 11, 4, 8, 12}));
    assertRows(
        rows,
        Transform.ofColumnMajor(new float[] {1, 5, 9, 0, 2, 6, 10, 0, 3, 7, 11, 0, 4, 8, 12, 1}));
    assertRows(TURN, Transform.ofQuaternionXyzw(0, 0, 3, 3));
    assertRows(TURN, Transform.IDENTITY.rotate(new double[] {0, 0, 2}, Math.PI / 2));
    double sin = Math.sin(0.35) / Math.sqrt(14);
    double[] slanted = Transform.IDENTITY.rotate(new double[] {1, 2, 3}, 0.7).toArray();
    assertRows(slanted, Transform.ofQuaternionXyzw(sin, 2 * sin, 3 * sin, Math.cos(0.35)));
    assertRows(slanted, Transform.ofQuaternionWxyz(Math.cos(0.35), sin, 2 * sin, 3 * sin));
  }

  @Test
  void aRotationByColumnsIsNeverTakenForItsInverse() {
    double[] columns = {0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    assertRows(TURN, Transform.ofColumnMajor(columns));
    Exception refusal = assertThrows(IllegalArgumentException.class, () -> Transform.of(columns));
    assertTrue(refusal.getMessage().contains("ofColumnMajor"));
    columns[3] = 5;
    assertThrows(IllegalArgumentException.class, () -> Transform.ofColumnMajor(columns));
    assertThrows(IllegalArgumentException.class, () -> Transform.ofQuaternionXyzw(0, 0, 0, 0));
  }

  @Test
  void anAngleCannotBeMistakenForPartOfAnAxis() {
    Class<?> real = double.class;
    assertThrows(
        NoSuchMethodException.class,
        () -> Transform.class.getMethod("rotate", real, real, real, real));
  }
}
