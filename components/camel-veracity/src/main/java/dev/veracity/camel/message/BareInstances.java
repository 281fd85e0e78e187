package dev.veracity.camel.message;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBuilder;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.ValueInstantiator;
import org.objenesis.ObjenesisHelper;

/** Lets Jackson fill the fields of a class that has no constructor for it, as immutable ones. */
final class BareInstances extends BeanDeserializerModifier {
  @Override
  public BeanDeserializerBuilder updateBuilder(
      DeserializationConfig config, BeanDescription bean, BeanDeserializerBuilder builder) {
    ValueInstantiator own = builder.getValueInstantiator();
    if (bean.getType().isConcrete()
        && !own.canCreateUsingDefault()
        && !own.canCreateFromObjectWith()
        && !own.canCreateUsingDelegate()) {
      builder.setValueInstantiator(new Bare(own));
    }
    return builder;
  }

  private static final class Bare extends ValueInstantiator.Delegating {
    private static final long serialVersionUID = 1L;

    Bare(ValueInstantiator own) {
      super(own);
    }

    @Override
    public boolean canInstantiate() {
      return true;
    }

    @Override
    public boolean canCreateUsingDefault() {
      return true;
    }

    @Override
    public Object createUsingDefault(DeserializationContext context) {
      return ObjenesisHelper.newInstance(getValueClass());
    }
  }
}
