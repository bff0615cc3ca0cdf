package dev.boxwood.conformance;

import dev.boxwood.runtime.Bvh;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Without this, most tests would be over before the vector kernel took its first ray. */
public final class WarmKernel implements BeforeAllCallback {
  @Override
  public void beforeAll(ExtensionContext context) {
    Bvh.warmUp();
  }
}
