package dev.veracity.camel.uri;

import java.net.URI;
import java.util.Map;
import org.apache.camel.Endpoint;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.util.URISupport;
import org.apache.camel.util.UnsafeUriCharactersEncoder;

/** Takes its endpoints' options as they were written. Camel would turn each + into a space. */
public abstract class VerbatimComponent extends DefaultComponent {
  @Override
  public boolean useRawUri() {
    return true;
  }

  @Override
  public Endpoint createEndpoint(String uri, Map<String, Object> properties) throws Exception {
    if (!uri.startsWith("://", uri.indexOf(':'))) {
      return super.createEndpoint(uri, properties);
    }
    // This is Camel's normal form, in which toD and recipientList pass a URI on. It is encoded.
    Map<String, Object> decoded =
        URISupport.parseParameters(new URI(UnsafeUriCharactersEncoder.encode(uri)));
    if (properties != null) {
      decoded.putAll(properties);
    }
    return super.createEndpoint(uri, decoded);
  }

  @Override
  protected void validateURI(String uri, String path, Map<String, Object> parameters) {
    // Camel refuses && and a second ://, which an expression or a target may well hold.
  }
}
