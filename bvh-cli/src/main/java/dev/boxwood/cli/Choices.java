package dev.boxwood.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** An enum's constants as they are typed: {@code FIRST_VERTEX} is {@code first-vertex}. */
final class Choices<T> implements ITypeConverter<T> {
  private final T[] constants;

  private Choices(Class<T> type) {
    constants = type.getEnumConstants();
  }

  /** Makes every enum option of the command read its values this way. */
  static void install(CommandLine parser) {
    for (OptionSpec option : parser.getCommandSpec().options()) {
      if (option.type().isEnum()) {
        install(parser, option.type());
      }
    }
  }

  private static <T> void install(CommandLine parser, Class<T> type) {
    parser.registerConverter(type, new Choices<>(type));
  }

  static List<String> names(Object[] constants) {
    List<String> names = new ArrayList<>();
    for (Object constant : constants) {
      names.add(((Enum<?>) constant).name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
    return names;
  }

  @Override
  public T convert(String value) {
    List<String> names = names(constants);
    int index = names.indexOf(value.toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw new TypeConversionException(
          "'" + value + "' is not one of " + String.join(", ", names));
    }
    return constants[index];
  }
}
