from armwise.api.endpoint import Endpoint

ENDPOINTS: list[Endpoint] = []
