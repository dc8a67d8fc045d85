"""What bleak's errors mean to a rider."""

from bleak.exc import BleakBluetoothNotAvailableError, BleakDBusError, BleakGATTProtocolError

from ecs_village.bike.devices import Trouble

_BY_DBUS_NAME = {
    "ServiceUnknown": Trouble.NO_BLUETOOTH,
    "NameHasNoOwner": Trouble.NO_BLUETOOTH,
    "NotReady": Trouble.BLUETOOTH_OFF,
    "InProgress": Trouble.BUSY,
    "Busy": Trouble.BUSY,
    "AlreadyConnected": Trouble.BUSY,
    "AccessDenied": Trouble.FORBIDDEN,
    "NotPermitted": Trouble.FORBIDDEN,
    "NotAuthorized": Trouble.FORBIDDEN,
    "AuthenticationFailed": Trouble.FORBIDDEN,
}
_NEEDS_PAIRING = (0x05, 0x08, 0x0C, 0x0F)


def trouble_of(error: Exception, otherwise: Trouble) -> Trouble:
    if isinstance(error, BleakBluetoothNotAvailableError):
        if error.reason.name.startswith("DENIED"):
            return Trouble.FORBIDDEN
        return Trouble.BLUETOOTH_OFF if error.reason.name == "POWERED_OFF" else Trouble.NO_BLUETOOTH
    if isinstance(error, BleakDBusError):
        return _BY_DBUS_NAME.get(error.dbus_error.rpartition(".")[2], otherwise)
    if isinstance(error, PermissionError) or (
        isinstance(error, BleakGATTProtocolError) and error.code in _NEEDS_PAIRING
    ):
        return Trouble.FORBIDDEN
    return otherwise
