package dev.boxwood.cli;

import dev.boxwood.tracer.Vec3;
import java.util.Arrays;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a point or a direction. */
final class Triple implements ITypeConverter<Vec3> {
  @Override
  public Vec3 convert(String text) {
    double[] xyz = numbers(text);
    if (xyz.length != 3) {
      throw new TypeConversionException("'" + text + "' is not three numbers, like 1.5,2,-3");
    }
    return new Vec3(xyz[0], xyz[1], xyz[2]);
  }

  /** Returns the numbers between commas or blanks, or none if one of them is no number. */
  static double[] numbers(String text) {
    try {
      String[] parts = text.strip().split("\\s*,\\s*|\\s+", -1);
      return Arrays.stream(parts).mapToDouble(Double::parseDouble).toArray();
    } catch (NumberFormatException _) {
      return new double[0];
    }
  }
}
